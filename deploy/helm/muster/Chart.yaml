apiVersion: v2
name: muster
description: An agent registry, with AREG entries and verified A2A Agent Cards.
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.30.0-0"
keywords: [agents, a2a, areg, registry]
