# A secret reference is the name of a Secret in the release's namespace and, where shown, a key.
# No password goes in these values. docs/kubernetes.md has worked examples.

# Required. The name at which users reach Muster, as https://HOST.
host: ""

# Required. The CIDR ranges whose X-Forwarded-For is believed. They must hold the gateway's pods
# and Muster's own, so this is usually the cluster's pod range.
trustedProxies: []

image:
  # Required. Where `./muster images push PREFIX` put the images.
  prefix: ""
  # The chart's appVersion if empty.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

route:
  # HTTPRoute, Ingress, or None to route to the two Services yourself.
  kind: HTTPRoute
  annotations: {}
  # Required for an HTTPRoute. Each names a Gateway, and its HTTPS listener in sectionName.
  parentRefs: []
  ingressClassName: ""
  # Required for an Ingress. The Secret with the certificate of host.
  tlsSecret: ""

oidc:
  # Required. The main issuer's URL.
  issuer: ""
  audience: muster
  # The authority of the issuer's certificate, if the JDK does not know it.
  caSecret: {name: "", key: ca.crt}
  # Further issuers by name, each with url and requiredClaims, and optionally audience, grantsAdmin,
  # grantsAllowedNetworks and caSecret. thisCluster reads the issuer's keys as the pod's own account.
  issuers: {}

kafka:
  # Required. HOST:PORT, with commas between several.
  bootstrapServers: ""
  # SASL_SSL, SSL, SASL_PLAINTEXT or PLAINTEXT.
  securityProtocol: SASL_SSL
  saslMechanism: SCRAM-SHA-512
  # Required with SASL. The key holds a JAAS line, as in the Secret of a Strimzi KafkaUser.
  jaasSecret: {name: "", key: sasl.jaas.config}
  caSecret: {name: "", key: ca.crt}
  # Starts the name of every topic and consumer group.
  topicPrefix: muster.
  createTopics: true
  # 0 takes the broker's default.
  replicationFactor: 0

# Private CIDR ranges at which callers with a token may aim fetches, on any port.
allowedNetworks: []
# Whether those ranges may be reached without TLS.
allowPlainHttp: false

# Whether every read of the directory needs a token.
readsNeedToken: false

# Lists annotated Services and HTTPRoutes. It gives the registry read-only access to both kinds.
discovery:
  enabled: false
  # Every namespace if empty.
  namespaces: []

telemetry:
  jsonLogs: true
  # An OTLP collector for traces, such as http://collector.observability.svc:4317. Off if empty.
  otlpEndpoint: ""

monitoring:
  serviceMonitor: false
  prometheusRule: false
  # A ConfigMap for Grafana's dashboard sidecar.
  dashboard: false
  # For the ServiceMonitor and the PrometheusRule, so that your Prometheus selects them.
  labels: {}

# Peers are written as in a NetworkPolicy. A port is the pod's own, not its Service's.
networkPolicy:
  enabled: true
  # Required. The gateway's or the ingress controller's pods.
  gateway: []
  # Prometheus's pods. Required with monitoring.serviceMonitor.
  monitoring: []
  # Each `to` is required once a service needs it.
  egress:
    dns:
      to:
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
          podSelector: {matchLabels: {k8s-app: kube-dns}}
      ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    kafka: {to: [], ports: [{port: 9093}]}
    registryDatabase: {to: [], ports: [{port: 5432}]}
    crawlerDatabase: {to: [], ports: [{port: 5432}]}
    issuers: {to: [], ports: [{port: 443}]}
    kubernetesApi: {to: [], ports: [{port: 443}, {port: 6443}]}
    telemetry: {to: [], ports: [{port: 4317}]}
    # The crawler's. With muster.crawler.proxy, name the proxy here instead.
    web:
      to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [0.0.0.0/8, 10.0.0.0/8, 100.64.0.0/10, 127.0.0.0/8, 169.254.0.0/16, 172.16.0.0/12,
                     192.0.0.0/24, 192.168.0.0/16, 198.18.0.0/15, 224.0.0.0/3]
        - ipBlock: {cidr: "2000::/3"}
      ports: [{port: 443}]
    # The crawler's way to pods in allowedNetworks, on any port. Some network plugins never match
    # a pod by its address, and all of them see the pod's address rather than its Service's.
    agents: {to: []}

# What the four services share. Each service's own section below overrides any of it.
defaults:
  replicas: 2
  # With it on, replicas is the minimum.
  autoscaling: {enabled: false, maxReplicas: 4, targetCpuPercent: 70}
  disruptionBudget: {enabled: true, maxUnavailable: 1}
  resources:
    requests: {cpu: 250m, memory: 768Mi}
    limits: {memory: 768Mi}
  # Any setting of docs/configuration.md. These override what the chart derives.
  settings: {}
  # Container environment entries, for settings that come from a Secret.
  env: []
  podAnnotations: {}
  podLabels: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}
  priorityClassName: ""

registry:
  resources:
    requests: {cpu: 500m, memory: 1Gi}
    limits: {memory: 1Gi}
  database:
    # Required.
    host: ""
    port: 5432
    name: registry
    # Required. The account must own the database, since the service migrates its schema.
    secret: {name: "", usernameKey: username, passwordKey: password}
    # verify-full, require or disable.
    sslMode: verify-full
    caSecret: {name: "", key: ca.crt}

crawler:
  # As the registry's, but it must be another database.
  database:
    host: ""
    port: 5432
    name: crawler
    secret: {name: "", usernameKey: username, passwordKey: password}
    sslMode: verify-full
    caSecret: {name: "", key: ca.crt}
  # Further authorities to trust for agents' hosts.
  caSecret: {name: "", key: ca.crt}

verifier:
  resources:
    requests: {memory: 512Mi}
    limits: {memory: 512Mi}

search:
  resources:
    requests: {cpu: 500m, memory: 1536Mi}
    limits: {memory: 1536Mi}
  # Each pod builds its own index from Kafka, in an emptyDir of at most this size.
  indexSize: 10Gi
