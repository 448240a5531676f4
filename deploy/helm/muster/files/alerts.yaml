# Prometheus rule groups. docs/monitoring.md says what to do about each alert.
groups:
  - name: muster
    rules:
      - alert: MusterServiceMissing
        expr: >-
          label_replace(absent(muster_outbox_age_seconds), "component", "registry", "", "")
          or label_replace(absent(muster_crawler_checks_running), "component", "crawler", "", "")
          or label_replace(absent(muster_verdicts_total), "component", "verifier", "", "")
          or label_replace(absent(muster_search_records_malformed_total), "component", "search", "", "")
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No replica of one of Muster's services reports metrics.
      - alert: MusterDatabaseUnreachable
        # These gauges are NaN without an answer, and only NaN differs from itself.
        expr: >-
          muster_outbox_age_seconds != muster_outbox_age_seconds
          or muster_crawler_lag_seconds != muster_crawler_lag_seconds
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: The registry or the crawler cannot reach PostgreSQL.
      - alert: MusterKafkaUnreachable
        expr: count by (namespace, job) (muster_consumer_lag != muster_consumer_lag) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: A service cannot reach Kafka. Reads go on, but nothing can be published or listed.
      - alert: MusterServerErrors
        expr: >-
          sum by (namespace, job) (rate(http_server_requests_seconds_count{outcome="SERVER_ERROR"}[5m]))
          / sum by (namespace, job) (rate(http_server_requests_seconds_count[5m])) > 0.05
          and on (namespace, job) muster_dead_letters_total
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: More than 5% of a service's requests fail with a 5xx.
      - alert: MusterOutboxStuck
        expr: max by (namespace) (muster_outbox_age_seconds) > 60
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The registry's changes are not reaching Kafka, so search is falling behind.
      - alert: MusterConsumerBehind
        expr: max by (namespace, topic) (min_over_time(muster_consumer_lag[10m])) > 5000
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: A consumer is staying more than 5,000 records behind its topic.
      - alert: MusterDeadLetters
        expr: sum by (namespace, topic) (increase(muster_dead_letters_total[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: A record could not be handled, and went to the dead-letter topic.
      - alert: MusterCrawlOverdue
        expr: max by (namespace) (muster_crawler_lag_seconds) > 3600
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Checks of cards are more than an hour overdue.
      - alert: MusterCrawlsFailing
        expr: >-
          sum by (namespace) (increase(muster_crawler_checks_total{outcome=~"dns_failed|connect_failed|tls_failed|timeout|fault"}[1h])) > 50
          unless sum by (namespace) (increase(muster_crawler_checks_total{outcome=~"fetched|unchanged|moved"}[1h])) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: No check has succeeded for an hour, and many have failed. The crawler may be cut off.
      - alert: MusterDiscoveryFailing
        expr: sum by (namespace) (rate(muster_discovery_failures_total[5m])) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: The registry cannot follow the cluster's annotations.
