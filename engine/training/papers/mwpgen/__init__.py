"""The tables of Wu et al. (2022), trained and scored on Math23K alone. docs/mwpgen.md gives the protocol."""
