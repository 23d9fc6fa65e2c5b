format: 1
lists:
  naps:
    en: [=nap, =naps, =sleep, =snooze, =kip, =doze, catnap, siesta, shuteye, shut eye]
    fr: [sieste, dodo, somme, roupillon, sommeil]
dimensions:
  SLEEP_STATE:
    description: Sleep and rest. Waking from a nap is WOKE_UP alone.
    values:
      ASLEEP:
        description: Slept, napped, fell asleep.
        when_denied: REFUSED_SLEEP
        keywords:
          en:
            - (slept|sleeping|sleeps|asleep|napped|napping|dozed|dozing|snoozed|snoozing|snore|kipped)
            - (go|get|put|settle|send|rock|back|off|down) [him|her|them|straight|right] [off|back|down] to =sleep
            - (nod|doze|drift|drop) [straight|right] off to sleep
            - (nod|doze|drift) [straight|right] off
            - (dropped|dropping) [straight|right] off (at|around|in|on|after|during)
            - (conk|zonk|sack|flake|crash|pass) out
            - (zonked|conked|sparko|spark out|out like a light|out cold|out for the count|dead to the world|land of nod)
            - (go|went|is|was|been) [straight|right] down for (a|his|her|their) <naps>
            - (have|take|manage) ... <naps>
            - not (sleep|nap) (well|long|much|for long|very well|very long)
            - (😴|💤)
          fr:
            - (dormir|endormir|rendormir|assoupir|roupiller|pioncer|ronfler|somnoler|sommeiller)
            - (faire|piquer) ... <naps>
            - (bras de morphée|piquer du nez|pays des rêves|sombré dans le sommeil|trouver le sommeil|fermer le oeil)
            - pas (bien|beaucoup|très bien|assez|longtemps) dormi
            - (😴|💤)
        hints:
          en: ["<naps>", (=go|=went) down, drop off, crash, settle]
          fr: ["<naps>", endormissement, écrouler, sombrer]
      WOKE_UP:
        description: Woke up, or was woken.
        keywords:
          en: [wake, wake up, awoke, awaken, "(is|was|been) [now] awake", "(up|awake) (from|after) ... <naps>", (done|finished) (napping|sleeping), "[has] (finish|end) (his|her|their) <naps>"]
          fr: [réveiller, "(sortir|émerger|lever|debout) (de|du|après) ... <naps>", "fin de [la|sa] sieste", "(finir|terminer) sa sieste"]
        hints:
          en: [awake, (is|was|got) up, stir]
          fr: [=réveil, debout, levé, émerger, ouvrir les yeux]
      RESTING:
        description: Lay quietly, without sleeping.
        keywords:
          en:
            - (rested|resting|rests)
            - (lie|lay|lying|laid|laying) ... (quietly|still|calmly|peacefully|awake)
            - (a|some|quiet) [little|quiet|short|good] (=rest|lie down)
            - (awake (throughout|the whole time)|[with] eyes [wide] open)
            - (have|had|having) [some] (quiet time|downtime|down time)
          fr: [reposer, "(rester|être) ... (allongé|étendu)", "(allongé|étendu) (calmement|tranquillement|au calme|sans dormir)", temps (calme|de repos)]
        hints:
          en: [lie down, lay, lying, quiet time, relax, chill out]
          fr: [repos, allonger, détendre]
      REFUSED_SLEEP:
        description: Didn't or wouldn't sleep.
        priority: 55
        keywords:
          en:
            - (fight|resist|refuse|skip|boycott|miss) [his|her|their|the|a] [morning|afternoon] <naps>
            - (no|zero) <naps>
            - (<naps> (refusal|strike|refused|skipped)|stay [wide] awake|not ... a wink)
            - (not|never) [even] ((=go|=went) down|settle|drop off)
            - not (have|take|want|get) (a|his|her|any) <naps>
          fr:
            - (pas de|zéro|aucune|refus de [la]|grève de la) <naps>
            - (refuser|sauter|zapper|bouder|fait le impasse sur) (la|sa|le) <naps>
            - lutter contre le sommeil
            - (sieste (refusée|impossible|ratée|zappée))
ignore:
  en:
    - (sleeping|sleep|nap) (bag|sack|mat|room|area|time|schedule|chart|suit|training|lions)
    - (naptime|the rest|drop off time|at drop off)
  fr:
    - (salle|heure|matelas|tapis|drap|lit|temps) de [la] (sieste|repos)
    - radio réveil
