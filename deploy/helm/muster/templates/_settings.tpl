{{/*
Given (list $ service): its application.properties. A file rather than the environment, which
cannot spell every key, and in which Quarkus would not report a key that it does not know.
*/}}
{{- define "muster.properties" -}}
{{- $settings := include "muster.settings" . | fromYaml -}}
{{- range $key, $value := (last .).settings }}{{ $_ := set $settings $key $value }}{{ end -}}
{{- range $key, $value := $settings -}}
{{- $text := ternary $value (toJson $value) (kindIs "string" $value) -}}
{{ regexReplaceAll "([\\\\:= ])" $key "\\$1" }}={{ $text | replace "\\" "\\\\" | replace "\n" "\\n" }}
{{ end -}}
{{- end -}}

{{- define "muster.settings" -}}
{{- $root := first . }}{{ $values := $root.Values }}{{ $service := last . -}}
{{- $authorities := include "muster.authorities" . | fromJson -}}
muster.public-url: https://{{ $values.host }}
quarkus.http.port: 8080
quarkus.shutdown.timeout: 20s
quarkus.log.console.json.enabled: {{ $values.telemetry.jsonLogs }}
{{- with $values.telemetry.otlpEndpoint }}
quarkus.otel.sdk.disabled: false
quarkus.otel.exporter.otlp.endpoint: {{ quote . }}
{{- end }}

{{- with $values.kafka }}
kafka.bootstrap.servers: {{ quote .bootstrapServers }}
kafka.security.protocol: {{ .securityProtocol }}
{{- if hasPrefix "SASL" .securityProtocol }}
kafka.sasl.mechanism: {{ quote .saslMechanism }}
{{- end }}
{{- if $authorities.kafka }}
kafka.ssl.truststore.type: PEM
kafka.ssl.truststore.location: /etc/muster/trust/kafka.pem
{{- end }}
muster.kafka.topic-prefix: {{ quote .topicPrefix }}
muster.kafka.create-topics: {{ .createTopics }}
{{- with .replicationFactor }}
muster.kafka.replication-factor: {{ . }}
{{- end }}
{{- end }}

{{- if $service.database }}
{{ include "muster.databaseSettings" $service }}
{{- with $values.allowedNetworks }}
muster.network.allowed: {{ join "," . | quote }}
{{- end }}
muster.network.plain-http: {{ $values.allowPlainHttp }}
{{- end }}

{{- if $service.public }}
muster.trusted-proxies: {{ join "," $values.trustedProxies | quote }}
muster.directory.reads-need-token: {{ $values.readsNeedToken }}
{{- end }}
{{- if $service.checksTokens }}
{{ include "muster.issuerSettings" $values.oidc }}
{{- end }}

{{- if and (eq $service.id "registry") $values.discovery.enabled }}
muster.discovery.enabled: true
{{- with $values.discovery.namespaces }}
muster.discovery.namespaces: {{ join "," . | quote }}
{{- end }}
{{- end }}
{{- if $authorities.agents }}
muster.crawler.trust-ca: /etc/muster/trust/agents.pem
{{- end }}
{{- if eq $service.id "search" }}
muster.search.index-dir: /var/lib/muster/index
muster.search.registry-url: http://{{ include "muster.name" $root }}-registry.{{ $root.Release.Namespace }}.svc:8080
{{- end }}
{{- end -}}

{{/* The registry has a second, reactive client, which takes its TLS settings in another form. */}}
{{- define "muster.databaseSettings" -}}
{{- $url := printf "postgresql://%s:%d/%s" .database.host (int .database.port) .database.name -}}
{{- $mode := .database.sslMode }}{{ $ownAuthority := .database.caSecret.name -}}
{{- $trust := "" -}}
{{- if eq $mode "verify-full" -}}
  {{- $trust = ternary "&sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory" "&sslrootcert=/etc/muster/trust/database.pem" (empty $ownAuthority) -}}
{{- end -}}
quarkus.datasource.jdbc.url: {{ printf "jdbc:%s?sslmode=%s%s" $url $mode $trust | quote }}
{{- if eq .id "registry" }}
quarkus.datasource.reactive.url: {{ quote $url }}
quarkus.datasource.reactive.postgresql.ssl-mode: {{ $mode }}
{{- if eq $mode "require" }}
quarkus.datasource.reactive.trust-all: true
{{- else if eq $mode "verify-full" }}
quarkus.datasource.reactive.hostname-verification-algorithm: HTTPS
{{- if $ownAuthority }}
quarkus.datasource.reactive.trust-certificate-pem: true
quarkus.datasource.reactive.trust-certificate-pem.certs: /etc/muster/trust/database.pem
{{- end }}
{{- end }}
{{- end }}
{{- end -}}

{{- define "muster.issuerSettings" -}}
quarkus.oidc.auth-server-url: {{ quote .issuer }}
quarkus.oidc.token.audience: {{ quote .audience }}
{{- if .caSecret.name }}
quarkus.tls.issuer.trust-store.pem.certs: /etc/muster/trust/issuer.pem
quarkus.oidc.tls.tls-configuration-name: issuer
{{- end }}
{{- range $name, $issuer := .issuers }}
{{- $prefix := print "muster.issuers." $name }}
{{ $prefix }}.url: {{ quote .url }}
{{ $prefix }}.audience: {{ .audience | default $.audience | quote }}
{{ $prefix }}.grants-admin: {{ .grantsAdmin | default false }}
{{ $prefix }}.grants-allowed-networks: {{ .grantsAllowedNetworks | default false }}
{{- range $claim, $value := .requiredClaims }}
{{ printf "%s.required-claims.%q" $prefix $claim | quote }}: {{ quote $value }}
{{- end }}
{{- if .thisCluster }}
{{ $prefix }}.token-file: /var/run/secrets/kubernetes.io/serviceaccount/token
{{- end }}
{{- if (.caSecret).name }}
{{ $prefix }}.trust-ca: /etc/muster/trust/issuer-{{ $name }}.pem
{{- else if .thisCluster }}
{{ $prefix }}.trust-ca: /var/run/secrets/kubernetes.io/serviceaccount/ca.crt
{{- end }}
{{- end }}
{{- end -}}
