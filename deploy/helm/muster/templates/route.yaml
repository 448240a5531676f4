{{- $name := include "muster.name" . }}
{{- $routes := .Files.Get "files/routes.yaml" | fromYamlArray }}
{{- if eq .Values.route.kind "HTTPRoute" }}
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: {{ $name }}
  namespace: {{ quote .Release.Namespace }}
  labels: {{- include "muster.labels" . | nindent 4 }}
  annotations: {{ toJson .Values.route.annotations }}
spec:
  parentRefs: {{- toYaml .Values.route.parentRefs | nindent 4 }}
  hostnames: [{{ quote .Values.host }}]
  rules:
    {{- range $routes }}
    - matches:
        - path: {type: {{ eq .match "exact" | ternary "Exact" "PathPrefix" }}, value: {{ .path }}}
      backendRefs:
        - {name: {{ $name }}-{{ .service }}, port: 8080}
      # Some gateways stop at 15 s, which would cut off checks and streams.
      timeouts: {request: 0s}
    {{- end }}
{{- else if eq .Values.route.kind "Ingress" }}
{{- /* An Ingress has no field that turns plain HTTP off, so each controller has its annotation. */}}
{{- $httpsOnly := dict
      "traefik.ingress.kubernetes.io/router.tls" "true"
      "nginx.ingress.kubernetes.io/force-ssl-redirect" "true"
      "kubernetes.io/ingress.allow-http" "false" }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ $name }}
  namespace: {{ quote .Release.Namespace }}
  labels: {{- include "muster.labels" . | nindent 4 }}
  annotations: {{- mergeOverwrite $httpsOnly .Values.route.annotations | toYaml | nindent 4 }}
spec:
  {{- with .Values.route.ingressClassName }}
  ingressClassName: {{ quote . }}
  {{- end }}
  tls:
    - hosts: [{{ quote .Values.host }}]
      secretName: {{ quote .Values.route.tlsSecret }}
  rules:
    - host: {{ quote .Values.host }}
      http:
        paths:
          {{- range $routes }}
          - path: {{ .path }}
            pathType: {{ title .match }}
            backend:
              service: {name: {{ $name }}-{{ .service }}, port: {name: http}}
          {{- end }}
{{- end }}
