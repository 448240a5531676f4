{{- with include "muster.missing" . }}
{{- fail (print "Muster needs more values." .) }}
{{- end }}
