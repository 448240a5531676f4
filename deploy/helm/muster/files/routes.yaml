# The routed rows of deploy/routes.json. The services themselves refuse a forwarded request for /q.
- {match: exact, path: /v1/directory/agents, service: search}
- {match: exact, path: /v1/directory/stats, service: search}
- {match: exact, path: /v1/search, service: search}
- {match: prefix, path: /v1, service: registry}
- {match: prefix, path: /account, service: registry}
- {match: exact, path: /.well-known/agent-card.json, service: registry}
- {match: exact, path: /.well-known/jwks.json, service: registry}
- {match: prefix, path: /, service: search}
