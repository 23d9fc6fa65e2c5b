# What `canonfact train` builds Dutch texts from. See en.yaml for the keys.
format: 1

common: >-
  de het een ik mijn me je u hij zij ze zijn haar is was heeft heb en met voor op in van te naar niet geen dit dat wat
  hoe kan kun wil graag erg goed vandaag
negative: >-
  \b(niet|niets|niks|nee|geen|nooit|niemand|zonder|nauwelijks|amper|onmogelijk|weiger\w*|geweigerd|afgewezen|overgeslagen|gemist|mislukt)\b
subjects: [hij, zij, ze]

frames:
  observations:
    - "{who}: {text}"
    - "{text} vandaag"
    - "{text} zoals altijd"
    - "{text} volgens mij"
    - "{text}, we houden het in de gaten"
    - "rond 15 uur: {text}"
    - "ter info, {text}"
  requests:
    - "{text} alsjeblieft"
    - "{text}, zo snel mogelijk"
    - "{text} als het kan"
    - "dus {text}"
    - "korte vraag, {text}"

joins: [" en ", " en ", ", ", ", ", ". ", ". ", " ", " maar ", ", en ", ". verder: ", ". en dan nog: ", "; ", " - ",
  " / ", " eh ", ". o ja, ", "\n", "\n- "]
fillers: ["eh", "ehm", "nou", "gewoon", "eigenlijk", "zeg maar", "even"]
openings: ["hoi", "hallo", "goedemorgen", "goedemiddag", "geachte heer, mevrouw", "beste allemaal", "hoi, met {name}",
  "mijn naam is {name}", "sorry dat ik stoor", "ik heb een vraag", "korte update"]
closings: ["bedankt", "alvast bedankt", "met vriendelijke groet,\n{name}", "groetjes, {name}", "{name}", "fijne dag",
  "doei", "dat was het", "verstuurd vanaf mijn telefoon", "verder geen bijzonderheden"]
