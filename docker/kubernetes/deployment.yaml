apiVersion: apps/v1
kind: Deployment
metadata:
  name: inkdoku
  labels: {app.kubernetes.io/name: inkdoku}
spec: # the autoscaler sets the replicas
  selector:
    matchLabels: {app.kubernetes.io/name: inkdoku}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: inkdoku}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false # they would add variables named INKDOKU_*
      terminationGracePeriodSeconds: 45 # the drain delay and the shutdown timeout, with some to spare
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: inkdoku}
      containers:
        - name: inkdoku
          image: inkdoku
          ports:
            - {name: http, containerPort: 8080}
          env:
            - {name: INKDOKU_WORKERS, value: "2"}
            - {name: INKDOKU_DRAIN_DELAY, value: 10s} # for the endpoint's removal to reach every node
            - name: INKDOKU_API_KEYS
              valueFrom:
                secretKeyRef: {name: inkdoku, key: api-keys, optional: true}
          resources: # docs/deploy.md has the measurements
            requests: {cpu: "1", memory: 768Mi}
            limits: {cpu: "2", memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          startupProbe: # a command, since httpGet would have to be told whether there is a certificate
            exec: {command: [inkdoku-probe, /healthz]}
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            exec: {command: [inkdoku-probe, /readyz]}
            periodSeconds: 2
            timeoutSeconds: 2
          livenessProbe:
            exec: {command: [inkdoku-probe, /healthz]}
            periodSeconds: 10
            timeoutSeconds: 3
