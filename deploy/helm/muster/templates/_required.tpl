{{/* One sentence for each required value that is missing. The schema checks those that are given. */}}
{{- define "muster.missing" -}}
{{- $values := .Values -}}
{{- if not $values.host }}
Set host to the name at which users reach Muster, such as agents.example.com.
{{- end }}
{{- if not $values.trustedProxies }}
Set trustedProxies to the cluster's pod range, or all callers would share the gateway's rate limit.
{{- end }}
{{- if not $values.image.prefix }}
Set image.prefix to where you pushed the images with ./muster images push PREFIX.
{{- end }}
{{- if not $values.oidc.issuer }}
Set oidc.issuer to the URL of your OIDC issuer.
{{- end }}
{{- if not $values.kafka.bootstrapServers }}
Set kafka.bootstrapServers to your Kafka cluster's HOST:PORT.
{{- end }}
{{- if and (hasPrefix "SASL" $values.kafka.securityProtocol) (not $values.kafka.jaasSecret.name) }}
Set kafka.jaasSecret.name to the Secret with Muster's JAAS line, since kafka.securityProtocol is {{ $values.kafka.securityProtocol }}.
{{- end }}

{{- range $id := list "registry" "crawler" }}
{{- with (get $values $id).database }}
{{- if not .host }}
Set {{ $id }}.database.host to the PostgreSQL server of the {{ $id }}.
{{- end }}
{{- if not .secret.name }}
Set {{ $id }}.database.secret.name to the Secret with that database's username and password.
{{- end }}
{{- end }}
{{- end }}
{{- $place := pick $values.registry.database "host" "port" "name" }}
{{- if and $place.host (eq (toJson $place) (toJson (pick $values.crawler.database "host" "port" "name"))) }}
Set crawler.database.name to another database than the registry's.
{{- end }}

{{- with $values.route }}
{{- if eq .kind "HTTPRoute" }}
{{- if not .parentRefs }}
Set route.parentRefs to your Gateway and its HTTPS listener, or route.kind to Ingress.
{{- end }}
{{- range $index, $parent := .parentRefs }}
{{- if not $parent.sectionName }}
Set route.parentRefs[{{ $index }}].sectionName to the Gateway's HTTPS listener, or plain HTTP would be served too.
{{- end }}
{{- end }}
{{- else if and (eq .kind "Ingress") (not .tlsSecret) }}
Set route.tlsSecret to the Secret with the certificate of host, since Muster is served over HTTPS only.
{{- end }}
{{- end }}

{{- with $values.networkPolicy }}
{{- if .enabled }}
{{- if not .gateway }}
Set networkPolicy.gateway to the peers that select your gateway's pods.
{{- end }}
{{- if and $values.monitoring.serviceMonitor (not .monitoring) }}
Set networkPolicy.monitoring to the peers that select Prometheus's pods.
{{- end }}
{{- $needed := list }}
{{- range $service := include "muster.services" $ | fromJsonArray }}
{{- $needed = concat $needed (include "muster.destinations" (list $ $service) | fromYamlArray) }}
{{- end }}
{{- range $destination := uniq $needed }}
{{- if not (get $values.networkPolicy.egress $destination).to }}
Set networkPolicy.egress.{{ $destination }}.to to the peers that Muster may reach for it.
{{- end }}
{{- end }}
{{- end }}
{{- end }}
{{- end -}}
