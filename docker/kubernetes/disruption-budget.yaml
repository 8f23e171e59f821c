apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: inkdoku
  labels: {app.kubernetes.io/name: inkdoku}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: inkdoku}
