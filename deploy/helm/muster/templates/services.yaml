{{- range include "muster.services" . | fromJsonArray }}
---
apiVersion: v1
kind: Service
metadata: {{- toYaml .metadata | nindent 2 }}
spec:
  {{- if not .public }}
  # Only so that Prometheus can find the pods.
  clusterIP: None
  {{- end }}
  selector: {{- toYaml .selector | nindent 4 }}
  ports:
    - {name: http, port: 8080, targetPort: http}
{{- end }}
