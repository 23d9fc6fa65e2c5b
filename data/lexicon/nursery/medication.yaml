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
        keywords: ["<allergy_medicines>"]
      VITAMIN:
        keywords: ["<vitamins>"]
      OTHER:
        description: Inhalers, drops, reflux medicine and any other.
        priority: 40
        keywords: ["<other_medicines>"]
        hints: {en: [medicine, medication, meds, =drops, puff], fr: [médicament, traitement, =gouttes, sirop, bouffée]}
ignore:
  en: [(medicine|medication) (cabinet|cupboard|form|box|log)]
  fr: [armoire à (pharmacie|médicaments)]
