{{/* Leaves room for a service's name within the 63 characters of a DNS label. */}}
{{- define "muster.name" -}}
{{- ternary .Release.Name (printf "%s-muster" .Release.Name) (contains "muster" .Release.Name) | trunc 52 | trimSuffix "-" -}}
{{- end -}}

{{- define "muster.selector" -}}
app.kubernetes.io/name: muster
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "muster.labels" -}}
{{ include "muster.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}
{{- end -}}

{{/*
The four services as a JSON list. Each is its own values over the defaults, and these facts:
  id, name       registry, and muster-registry
  metadata       of its resources
  selector       the labels that pick its pods
  public         whether the gateway routes to it
  checksTokens   whether it talks to the issuers
  usesCluster    whether it talks to the Kubernetes API
*/}}
{{- define "muster.services" -}}
{{- $clusterIssues := false -}}
{{- range .Values.oidc.issuers }}{{ $clusterIssues = or $clusterIssues .thisCluster | default false }}{{ end -}}
{{- $services := list -}}
{{- range $id := list "registry" "crawler" "verifier" "search" -}}
  {{- $service := mergeOverwrite (deepCopy $.Values.defaults) (deepCopy (get $.Values $id)) -}}
  {{- $name := printf "%s-%s" (include "muster.name" $) $id -}}
  {{- $component := dict "app.kubernetes.io/component" $id -}}
  {{- $labels := merge (include "muster.labels" $ | fromYaml) $component -}}
  {{- $checksTokens := or (eq $id "registry") (and (eq $id "search") $.Values.readsNeedToken) -}}
  {{- $services = append $services (merge $service (dict
        "id" $id
        "name" $name
        "metadata" (dict "name" $name "namespace" $.Release.Namespace "labels" $labels)
        "selector" (merge (include "muster.selector" $ | fromYaml) $component)
        "public" (has $id (list "registry" "search"))
        "checksTokens" $checksTokens
        "usesCluster" (or (and $checksTokens $clusterIssues) (and (eq $id "registry") $.Values.discovery.enabled)))) -}}
{{- end -}}
{{- toJson $services -}}
{{- end -}}

{{/* Given (list $ service): the keys of networkPolicy.egress that it needs, as a YAML list. */}}
{{- define "muster.destinations" -}}
{{- $values := (first .).Values }}{{ $service := last . }}
- dns
- kafka
{{- if $service.database }}
- {{ $service.id }}Database
{{- end }}
{{- if $service.checksTokens }}
- issuers
{{- end }}
{{- if $service.usesCluster }}
- kubernetesApi
{{- end }}
{{- if $values.telemetry.otlpEndpoint }}
- telemetry
{{- end }}
{{- if eq $service.id "crawler" }}
- web
{{- end }}
{{- end -}}

{{/* Given (list $ service): the Secrets of the authorities that it trusts, by file name. */}}
{{- define "muster.authorities" -}}
{{- $values := (first .).Values }}{{ $service := last . -}}
{{- $all := dict "kafka" $values.kafka.caSecret "agents" $service.caSecret "database" ($service.database).caSecret -}}
{{- if $service.checksTokens -}}
  {{- $_ := set $all "issuer" $values.oidc.caSecret -}}
  {{- range $name, $issuer := $values.oidc.issuers }}{{ $_ := set $all (print "issuer-" $name) $issuer.caSecret }}{{ end -}}
{{- end -}}
{{- range $file, $secret := $all }}{{ if not ($secret).name }}{{ $_ := unset $all $file }}{{ end }}{{ end -}}
{{- toJson $all -}}
{{- end -}}
