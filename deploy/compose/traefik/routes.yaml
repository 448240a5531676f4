# deploy/routes.json in Traefik's terms. Its PathPrefix ignores segments, hence the expressions.
http:
  routers:
    queries:
      priority: 3
      rule: Path(`/v1/directory/agents`) || Path(`/v1/directory/stats`) || Path(`/v1/search`)
      service: search
    registry:
      priority: 2
      rule: PathRegexp(`^/(v1|account)([/;]|$)`) || Path(`/.well-known/agent-card.json`) || Path(`/.well-known/jwks.json`)
      service: registry
    pages:
      priority: 1
      rule: "!PathRegexp(`^/q([/;]|$)`)"
      service: search
  services:
    registry:
      loadBalancer:
        servers: [{url: "http://registry:8080"}]
    search:
      loadBalancer:
        servers: [{url: "http://search:8080"}]
