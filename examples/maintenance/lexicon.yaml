# Machine maintenance logs. Clauses, denial, plans and subjects come from canonfact; this file is all that the domain needs.
format: 1
id: maintenance
description: A technician's log of machines and what was done to them.
languages: [en]

subjects:
  names: false
  patterns: ['(?i)\b(pump|conveyor|compressor|press|boiler|fan) (\d+|[a-z]\b)', '\b[A-Z]{1,3}-\d{1,4}\b']
  parts: [seal, bearing, belt, motor, filter, gearbox, valve]
  others: [operator, contractor, coffee machine]

attributes:
  temperature:
    type: number
    description: In degrees Celsius.
    of: [FAULT=OVERHEATING]
    units: [{words: [c, ° c, degree]}]
    ranges: [{min: 90, value: FAULT=OVERHEATING}]

dimensions:
  FAULT:
    values:
      LEAK:
        keywords: [leak, drip]
        examples: [is leaking oil, left a puddle underneath, is losing fluid at the seal, has coolant seeping out]
      VIBRATION:
        keywords: [vibrate, vibration, shake]
        examples: [is vibrating badly, rattles at full speed, wobbles on its mounts, is shuddering]
      OVERHEATING:
        keywords: [overheat, run hot]
        examples: [is overheating, is too hot to touch, tripped on high temperature, smells of burning]
  STATE:
    values:
      RUNNING:
        keywords: [run, restart, back in service]
        when_denied: STOPPED
        examples: [is running normally, is up and going again, was brought back online]
      STOPPED:
        keywords: [shut down, out of service, "(is|was) (stopped|down)"]
        examples: [was shut down, is offline, ground to a halt]
  WORK:
    shared: true
    values:
      LUBRICATED:
        keywords: [grease, lubricate, oiled]
        examples: [was greased, got fresh oil, had its bearings lubricated]
      PART_REPLACED:
        keywords: [replace, swap]
        examples: [had its belt replaced, got a new filter, was fitted with a new seal]

out_of_scope: [the shift ended at six, spare parts were ordered, the floor was swept, was inspected]
