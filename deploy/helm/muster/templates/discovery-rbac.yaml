{{- if .Values.discovery.enabled }}
{{- $registry := include "muster.services" . | fromJsonArray | first }}
{{- /* The name has the release's namespace in it, since two releases may watch the same one. */}}
{{- $name := printf "%s:%s:discovery" .Release.Namespace (include "muster.name" .) }}
{{- range $namespace := .Values.discovery.namespaces | default (list "") }}
{{- $kind := empty $namespace | ternary "ClusterRole" "Role" }}
{{- $metadata := dict "name" $name "labels" $registry.metadata.labels }}
{{- with $namespace }}{{ $_ := set $metadata "namespace" . }}{{ end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata: {{- toYaml $metadata | nindent 2 }}
rules:
  - {apiGroups: [""], resources: [services], verbs: [get, list, watch]}
  - {apiGroups: [gateway.networking.k8s.io], resources: [httproutes], verbs: [get, list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata: {{- toYaml $metadata | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ quote $name }}}
subjects:
  - {kind: ServiceAccount, name: {{ $registry.name }}, namespace: {{ quote $.Release.Namespace }}}
{{- end }}
{{- end }}
