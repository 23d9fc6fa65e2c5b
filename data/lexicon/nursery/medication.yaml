format: 1
dimensions:
  MEDICATION_TYPE:
    description: A medicine that was given, by class. Brand names count.
    shared: true
    values:
      PAIN_RELIEVER:
        keywords: ["<pain_relievers>"]
      ANTIBIOTIC:
        keywords: ["<antibiotics>"]
      ALLERGY:
        keywords: ["<allergy_medicines>", "(médicament|traitement|sirop) (contre|pour) ... allergie"]
      VITAMIN:
        keywords: ["<vitamins>"]
      OTHER:
        description: Inhalers, drops, reflux medicine and any other.
        priority: 40
        keywords: ["<other_medicines>"]
        hints: {en: [medicine, medication, meds, =drops, puff], fr: [médicament, traitement, =gouttes, sirop, bouffée]}
ignore:
  en:
    - (medicine|medication) (cabinet|cupboard|form|box|log)
    - (bring|buy|order|collect|pack|out of|low on|prescription for) ... (<pain_relievers>|<antibiotics>|<allergy_medicines>|<vitamins>|<other_medicines>)
  fr:
    - armoire à (pharmacie|médicaments)
    - (apporter|rapporter|acheter|racheter|commander|déposer|ordonnance de) ... (<pain_relievers>|<antibiotics>|<allergy_medicines>|<vitamins>|<other_medicines>)
