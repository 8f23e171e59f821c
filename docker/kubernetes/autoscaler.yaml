apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: inkdoku
  labels: {app.kubernetes.io/name: inkdoku}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: inkdoku}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        # Of the one core requested: a pod's second worker is headroom while new pods start.
        target: {type: Utilization, averageUtilization: 90}
