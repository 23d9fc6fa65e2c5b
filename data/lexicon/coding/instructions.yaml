# Settings and standing preferences.
format: 1
dimensions:
  INTENT:
    values:
      CONFIGURE:
        description: A setting changed, or a standing preference remembered ("from now on", "always", "never").
        priority: 75
        attributes: {category: instruction}
        keywords: [
          configure, do not ever, from now on, going forward, from here on, "in [the] future", "remember (that|to)",
          "(always|never) (use|run|write|add|ask|commit|push|answer)", i prefer,
          "(change|update|set) the ... setting", "set ... (default|timeout|port|log level)", konfiguriere,
          "ab (jetzt|sofort)", merke dir, désormais, dorénavant, à partir de maintenant, configura,
          a partir de ahora, de ahora en adelante, a partir de agora, de agora em diante, 从现在开始, 從現在開始, 以后都,
          以後都, 记住, 記住, 今後は, これからは, 設定して, 앞으로는, 설정해, настрой, отныне, запомни,
        ]
        hints: [
          always, never, set, enable, disable, "turn (on|off)", setting, config, preference, by default, prefer,
          immer, toujours, siempre, sempre, 配置, 设置, 設定, 항상, всегда,
        ]
        examples:
          - configure this
          - change the setting
          - set the timeout to 30 seconds
          - turn on strict mode
          - disable telemetry
          - switch the log level to debug
          - use port 8080
          - enable source maps
          - configure ESLint for the project
          - set the line length to 100
          - from now on use tabs
          - always write type hints
          - never push directly to main
          - remember that we use pnpm
          - I prefer single quotes
          - going forward, keep your answers short
          - don't ever touch the vendor folder
          - always run the tests before committing
          - stop adding comments to everything
          - ask me before deleting files
          - in future, reply in French
          - make pytest the default runner
          - our convention is camelCase, stick to it
          - no emojis in commit messages, ever
          - keep in mind that we target Java 17
          - whenever you add a function give it a docstring
          - use British spelling from here on
          - never use any in TypeScript
          - default to functional components
          - "note for later: the API base path is /v2"
          - point the app at the staging database
          - set NODE_ENV to production
          - bump the pool size to 20
          - turn off the no-console rule
          - change the theme to dark
          - update the config to use the new bucket
          - set up prettier with two spaces
          - raise the upload limit to 50 MB
          - flip the new_checkout flag on
          - switch the compiler target to ES2022
          - I've said this twice already, so please make it a rule that migrations are never edited after they have been merged
          - for all the work we do in this repo, assume Python 3.12 and avoid extra dependencies
          - format on save please
          - make verbose output the default
          - add the proxy address to the settings
          - indent with four spaces, always
          - forget my earlier preference about semicolons
          - each time you finish, summarize the changes
          - don't deploy on Fridays, that's a standing rule
          - set my editor to vim
          - let the linter ignore generated files
          - lower the retry count to 3
          - use UTC as the timezone
          - allow localhost in the CORS settings
          - prefer composition over inheritance in anything you write for me
          - quit apologizing
          - toggle hot reload off
          - tweak tsconfig to allow JS files
          - change the default region to eu-west-1
          - save this as my preference
          - make sure you always use async/await
          - never commit without asking
          - "house rule: no default exports"
          - cache TTL should be one hour
          - be less verbose by default
          - Ab jetzt immer Tabs verwenden
          - Stell das Timeout auf 60 Sekunden
          - Merk dir, dass wir Yarn benutzen
          - Désormais, réponds en français
          - Active le mode strict
          - A partir de ahora usa comillas simples
          - Cambia el puerto a 3000
          - Nunca use ponto e vírgula
          - Configura o nível de log para aviso
          - 以后都用中文写注释
          - 把超时时间设置为十秒
          - 記住我們一律使用四個空格縮排
          - 今後は必ず型を付けて
          - log level を debug に設定して
          - 自動保存を無効にして
          - 앞으로는 항상 한국어로 답해 줘
          - 포트를 8080으로 설정해줘
          - Всегда используй двойные кавычки
          - Включи строгий режим в настройках
          - 關閉自動格式化
