"""Tables 2 to 5 and the temperature curves of Liyanage and Ranathunga (2020). docs/liyanage.md has the protocol."""
