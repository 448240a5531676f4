# Turns on every part of the chart. The databases and Kafka are those of examples/.
host: agents.example.com
trustedProxies: [10.244.0.0/16]
image:
  prefix: images.example.com/platform
  pullSecrets: [{name: platform-images}]

route:
  parentRefs:
    - {name: public, namespace: gateway, sectionName: https}

oidc:
  issuer: https://login.example.com/realms/platform
  caSecret: {name: company-ca}
  issuers:
    ci:
      url: https://ci.example.com
      requiredClaims: {repository_owner: example}
      caSecret: {name: company-ca}
    pods:
      url: https://kubernetes.default.svc.cluster.local
      requiredClaims: {/kubernetes.io/namespace: "billing,support"}
      thisCluster: true

kafka:
  bootstrapServers: events-kafka-bootstrap.muster.svc:9093
  jaasSecret: {name: muster}
  caSecret: {name: events-cluster-ca-cert}
  topicPrefix: muster.
  replicationFactor: 3

allowedNetworks: [10.96.0.0/12]
allowPlainHttp: true
readsNeedToken: true
discovery: {enabled: true, namespaces: [billing, support]}
telemetry: {otlpEndpoint: "http://collector.observability.svc:4317"}
monitoring:
  serviceMonitor: true
  prometheusRule: true
  dashboard: true
  labels: {release: prometheus}

networkPolicy:
  gateway:
    - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: gateway}}
  monitoring:
    - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: observability}}
      podSelector: {matchLabels: {app.kubernetes.io/name: prometheus}}
  egress:
    kafka:
      to: [{podSelector: {matchLabels: {strimzi.io/name: events-kafka}}}]
    registryDatabase:
      to: [{podSelector: {matchLabels: {cnpg.io/cluster: registry-db}}}]
    crawlerDatabase:
      to: [{podSelector: {matchLabels: {cnpg.io/cluster: crawler-db}}}]
    issuers:
      to: [{ipBlock: {cidr: 192.0.2.0/24}}]
    kubernetesApi:
      to: [{ipBlock: {cidr: 10.0.0.0/28}}]
    telemetry:
      to:
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: observability}}
          podSelector: {matchLabels: {app.kubernetes.io/name: collector}}
    agents:
      to:
        - namespaceSelector:
            matchExpressions: [{key: kubernetes.io/metadata.name, operator: In, values: [billing, support]}]

defaults:
  podLabels: {team: platform}
  tolerations: [{key: platform, operator: Exists}]

registry:
  database:
    host: registry-db-rw.muster.svc
    secret: {name: registry-db-app}
    caSecret: {name: registry-db-ca}
  settings:
    muster.registry.anonymous-listings-per-domain: 1000000

crawler:
  database:
    host: crawler-db-rw.muster.svc
    secret: {name: crawler-db-app}
    caSecret: {name: crawler-db-ca}
  caSecret: {name: company-ca}

search:
  autoscaling: {enabled: true, maxReplicas: 8}
