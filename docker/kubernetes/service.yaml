apiVersion: v1
kind: Service
metadata:
  name: inkdoku
  labels: {app.kubernetes.io/name: inkdoku}
spec:
  selector: {app.kubernetes.io/name: inkdoku}
  ports:
    - {name: http, port: 80, targetPort: http}
