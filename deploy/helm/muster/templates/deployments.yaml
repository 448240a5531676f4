{{- range $service := include "muster.services" . | fromJsonArray }}
{{- $properties := include "muster.properties" (list $ $service) }}
{{- $authorities := include "muster.authorities" (list $ $service) | fromJson }}
---
apiVersion: v1
kind: ServiceAccount
metadata: {{- toYaml .metadata | nindent 2 }}
automountServiceAccountToken: false
---
apiVersion: v1
kind: ConfigMap
metadata: {{- toYaml .metadata | nindent 2 }}
data:
  application.properties: |
    {{- trim $properties | nindent 4 }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {{- toYaml .metadata | nindent 2 }}
spec:
  {{- if not .autoscaling.enabled }}
  replicas: {{ .replicas }}
  {{- end }}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {{- toYaml .selector | nindent 6 }}
  template:
    metadata:
      labels: {{- merge dict .metadata.labels .podLabels | toYaml | nindent 8 }}
      annotations: {{- merge (dict "checksum/settings" (sha256sum $properties)) .podAnnotations | toYaml | nindent 8 }}
    spec:
      serviceAccountName: {{ .name }}
      automountServiceAccountToken: {{ .usesCluster | default false }}
      # The variables of service links, such as MUSTER_REGISTRY_PORT, would be read as settings.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      terminationGracePeriodSeconds: 35
      topologySpreadConstraints:
        {{- range $key := list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ $key }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- toYaml $service.selector | nindent 14 }}
        {{- end }}
      {{- range $field, $value := pick . "nodeSelector" "tolerations" "affinity" "priorityClassName" }}
      {{- with $value }}
      {{ $field }}: {{ toJson . }}
      {{- end }}
      {{- end }}
      {{- with $.Values.image.pullSecrets }}
      imagePullSecrets: {{ toJson . }}
      {{- end }}
      containers:
        - name: {{ .id }}
          image: {{ printf "%s/muster-%s:%s" $.Values.image.prefix .id ($.Values.image.tag | default $.Chart.AppVersion) | quote }}
          imagePullPolicy: {{ $.Values.image.pullPolicy }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          ports:
            - {name: http, containerPort: 8080}
          env:
            - {name: QUARKUS_CONFIG_LOCATIONS, value: /etc/muster/settings/application.properties}
            {{- with (.database).secret }}
            - name: QUARKUS_DATASOURCE_USERNAME
              valueFrom: {secretKeyRef: {name: {{ quote .name }}, key: {{ quote .usernameKey }}}}
            - name: QUARKUS_DATASOURCE_PASSWORD
              valueFrom: {secretKeyRef: {name: {{ quote .name }}, key: {{ quote .passwordKey }}}}
            {{- end }}
            {{- if hasPrefix "SASL" $.Values.kafka.securityProtocol }}
            - name: KAFKA_SASL_JAAS_CONFIG
              valueFrom: {secretKeyRef: {{ toJson $.Values.kafka.jaasSecret }}}
            {{- end }}
            {{- with .env }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          # Five minutes to start, since a migration runs first.
          startupProbe:
            httpGet: {path: /q/health/started, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 150
          readinessProbe:
            httpGet: {path: /q/health/ready, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /q/health/live, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          {{- if .public }}
          # The gateway sends requests for a moment after the pod is told to stop.
          lifecycle:
            preStop: {sleep: {seconds: 5}}
          {{- end }}
          resources: {{- toYaml .resources | nindent 12 }}
          volumeMounts:
            - {name: settings, mountPath: /etc/muster/settings, readOnly: true}
            - {name: tmp, mountPath: /tmp}
            {{- if $authorities }}
            - {name: trust, mountPath: /etc/muster/trust, readOnly: true}
            {{- end }}
            {{- if .indexSize }}
            - {name: index, mountPath: /var/lib/muster}
            {{- end }}
      volumes:
        - {name: settings, configMap: {name: {{ .name }}}}
        - {name: tmp, emptyDir: {sizeLimit: 256Mi}}
        {{- with $authorities }}
        - name: trust
          projected:
            sources:
              {{- range $file, $secret := . }}
              - secret:
                  name: {{ quote $secret.name }}
                  items: [{key: {{ $secret.key | default "ca.crt" | quote }}, path: {{ $file }}.pem}]
              {{- end }}
        {{- end }}
        {{- with .indexSize }}
        - {name: index, emptyDir: {sizeLimit: {{ . }}}}
        {{- end }}
{{- end }}
