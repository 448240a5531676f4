-- Runs once, on an empty volume. Each service can connect to its own database only.
\getenv registry_password REGISTRY_DB_PASSWORD
\getenv crawler_password CRAWLER_DB_PASSWORD
\getenv keycloak_password KEYCLOAK_DB_PASSWORD

CREATE ROLE registry LOGIN PASSWORD :'registry_password';
CREATE ROLE crawler LOGIN PASSWORD :'crawler_password';
CREATE ROLE keycloak LOGIN PASSWORD :'keycloak_password';

CREATE DATABASE registry OWNER registry;
CREATE DATABASE crawler OWNER crawler;
CREATE DATABASE keycloak OWNER keycloak;

REVOKE CONNECT ON DATABASE registry, crawler, keycloak FROM PUBLIC;
