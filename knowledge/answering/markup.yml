# How to read Wikipedia's markup. Names are in lower case, and * stands for anything.
# A template within a sentence that is not listed here leaves a hole, and the sentence is dropped.

# Templates that add nothing to a sentence.
silent: [anchor, "cite *", citation*, cn, clarify, dead link, dubious, efn*, fact, failed verification, harv*,
  "* needed", "* inline", "*-inline", "by whom", nb, "nbsp*", r, ref, "ref *", refn, rp, sfn*, sic, "use *", vague,
  when, which, who, "infobox*", "*box", "short description", "pp*"]

# Templates that show some of their arguments.
inline:
  abbr: "{1}"
  "'": "'"
  "'s": "'s"
  as of: "as of {1}"
  c.: "about {1}"
  circa: "about {1}"
  em: "{1}"
  ill: "{1}"
  lang: "{2}"
  mdash: "—"
  nbsp: " "
  ndash: "–"
  nobr: "{1}"
  nowrap: "{1}"
  small: "{1}"
  snd: " – "
  spaced ndash: " – "
  us$: "${1}"

# Templates that give a number and its unit, and the words that may join two numbers in them.
measures: [convert, cvt]
range_words: [to, and, or, by, "-", "–"]
unit_names: {C: °C, F: °F, sqmi: sq mi, in: inches, acre: acres, ha: hectares, km2: km2, m2: m2, km: km, m: m,
  cm: cm, mm: mm, mi: mi, ft: ft, kg: kg, lb: lb, mph: mph, km/h: km/h, °C: °C, °F: °F}

disambiguation: [disambig*, "* disambiguation", dab, disamb, geodis, hndis, surname, given name, set index*]

# Links to these namespaces are not part of the text.
hidden_links: [category, file, image, media]

# Sections that hold no prose.
back_matter: [bibliography, citations, external links, footnotes, further reading, notes, other websites,
  references, related pages, see also, sources]
