# For each cluster NAME, the operator makes the Service NAME-rw and the Secrets NAME-app and NAME-ca.
# Add backups to the first. The crawler's schedule can be rebuilt from the registry.
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: registry-db
spec:
  instances: 3
  storage: {size: 20Gi}
  bootstrap:
    initdb: {database: registry, owner: registry}
  postgresql:
    parameters: {max_connections: "200"}
    # An acknowledged yank must survive a failover.
    synchronous: {method: any, number: 1}
---
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: crawler-db
spec:
  instances: 2
  storage: {size: 20Gi}
  bootstrap:
    initdb: {database: crawler, owner: crawler}
  postgresql:
    parameters: {max_connections: "200"}
