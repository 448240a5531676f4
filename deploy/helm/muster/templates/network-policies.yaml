{{- $policy := .Values.networkPolicy }}
{{- if $policy.enabled }}
{{- $services := include "muster.services" . | fromJsonArray }}
{{- $pods := dict }}
{{- range $services }}{{ $_ := set $pods .id (dict "podSelector" (dict "matchLabels" .selector)) }}{{ end }}
{{- range $service := $services }}
{{- $callers := concat (ternary $policy.gateway list (.public | default false)) $policy.monitoring }}
{{- if eq .id "registry" }}{{ $callers = append $callers $pods.search }}{{ end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- toYaml .metadata | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- toYaml .selector | nindent 6 }}
  policyTypes: [Ingress, Egress]
  {{- /* A rule with no peers would admit everyone. */}}
  {{- with $callers }}
  ingress:
    - from: {{- toYaml . | nindent 8 }}
      ports: [{port: 8080}]
  {{- end }}
  egress:
    {{- range include "muster.destinations" (list $ $service) | fromYamlArray }}
    # {{ . }}
    - {{ get $policy.egress . | toYaml | indent 6 | trim }}
    {{- end }}
    {{- if eq .id "search" }}
    - to: [{{ toJson $pods.registry }}]
      ports: [{port: 8080}]
    {{- end }}
    {{- if and (eq .id "crawler") $.Values.allowedNetworks }}
    - to:
        {{- range $.Values.allowedNetworks }}
        - ipBlock: {cidr: {{ quote . }}}
        {{- end }}
        {{- range $policy.egress.agents.to }}
        - {{ toJson . }}
        {{- end }}
    {{- end }}
{{- end }}
{{- end }}
