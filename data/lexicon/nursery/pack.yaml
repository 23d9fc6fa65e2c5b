# The files of this folder are merged. docs/lexicons.md explains each key.
format: 1
id: nursery
description: A carer's notes on small children, in English or French. Subjects are the children's names, never adults, toys or story characters.
reads: observations
languages: [en, fr]

attributes:
  temperature:
    type: number
    description: Body temperature in degrees Celsius.
    of: [HEALTH_STATUS=FEVER]
    cues:
      en: [temperature, temp, fever, thermometer, t°]
      fr: [température, temp, fièvre, thermomètre, t°]
    units:
      - words: {en: [c, ° c, "[degree] celsius", degree c, °, degree, deg], fr: [c, ° c, degré celsius, °, degré]}
        bare: [35, 42.5]
      - words: {en: [f, ° f, "[degree] fahrenheit", degree f, °, degree, deg], fr: [f, ° f]}
        factor: 0.555556
        offset: -17.777778
        bare: [95, 108]
    ranges: [{min: 38.0, max: 45, value: HEALTH_STATUS=FEVER}]
  duration:
    type: number
    description: How long it lasted, in minutes.
    of: [SLEEP_STATE, ACTIVITY_TYPE, CHILD_MOOD]
    units:
      - words: [minute, min, mins, mn]
      - words: {en: [hour, hr, hrs, h], fr: [heure, h]}
        factor: 60
  time:
    type: time
    description: When it happened.
  dose:
    type: number
    description: The dose in millilitres.
    of: [MEDICATION_TYPE]
    units:
      - words: [ml, mls, millilitre, milliliter]
      - words: {en: [tsp, teaspoon]}
        factor: 5
  dose_mg:
    type: number
    description: The dose in milligrams.
    of: [MEDICATION_TYPE]
    units:
      - words: [mg, milligram, milligramme]
  percent:
    type: number
    description: The share eaten, where it is given in percent.
    of: [MEAL_MAIN_CONSUMPTION, MEAL_DESSERT_CONSUMPTION, MEAL_VEGETABLE_CONSUMPTION]
    units:
      - words: ["%", percent, per cent, pour cent, pourcent]
    qualifies: true
    ranges:
      - {max: 1, value: MEAL_MAIN_CONSUMPTION=NOTHING}
      - {min: 1, max: 38, value: MEAL_MAIN_CONSUMPTION=QUARTER}
      - {min: 38, max: 63, value: MEAL_MAIN_CONSUMPTION=HALF}
      - {min: 63, max: 100, value: MEAL_MAIN_CONSUMPTION=THREE_QUARTERS}
      - {min: 100, value: MEAL_MAIN_CONSUMPTION=ALL}
