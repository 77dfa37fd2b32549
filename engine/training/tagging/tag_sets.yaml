# Each teacher's tags, by the shared tag that they become. The rest become NOUN.
en:  # Penn Treebank
  NAME: NNP NNPS
  NUM: CD
  VERB: VB VBD VBG VBN VBP VBZ MD
  ADJ: JJ JJR JJS
  ADV: RB RBR RBS
  PRON: PRP PRP$ EX
  DET: DT PDT
  ADP: IN TO
  CONJ: CC
  PART: RP POS UH
  ASK: WRB WP WP$ WDT
si:  # University of Moratuwa
  NAME: NNP NNp
  NUM: NUM
  VERB: VFM VP VNF VNN VVF VNP AUX NIP RRPCV
  ADJ: JJ JCV
  ADV: RB
  PRON: PRP
  DET: DET NDT
  ADP: POST
  CONJ: CC
  PART: RP CM UH
  ASK: QUE QBE
zh:  # ICTCLAS
  NAME: nr nrt nrfg ns nt
  NUM: m mq
  VERB: v vd vg vi vq vn
  ADJ: a ad ag an b z
  ADV: d df dg zg t tg
  PRON: r rg rr
  DET: rz
  ADP: p f
  CONJ: c
  PART: u ud ug uj ul uv uz y e o k h q
