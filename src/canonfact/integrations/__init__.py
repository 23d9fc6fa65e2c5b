"""canonfact inside other frameworks. Each module imports its own framework, and nothing else imports it."""
