#!/bin/sh
# Starts etcd and kube-apiserver on loopback, and applies the manifests with strict
# validation under the "restricted" Pod Security level. No node runs the pods.
# It needs etcd, kube-apiserver, kubectl and openssl on the PATH, and three ports from $PORT up.
set -eu
cd "$(dirname "$0")/.."
port=${PORT:-8551}

for program in etcd kube-apiserver kubectl openssl; do
  command -v $program >/dev/null ||
    { echo "$program is missing; conda-forge has etcd, kubernetes-server and kubernetes-client" >&2 && exit 1; }
done

work=$(mktemp -d)
started=
finish() {
  for pid in $started; do kill -KILL "$pid" 2>/dev/null || true; done
  wait
  rm -rf "$work"
}
trap finish EXIT
trap 'exit 1' INT TERM

store=http://127.0.0.1:$((port + 1)) peer=http://127.0.0.1:$((port + 2))
etcd --data-dir "$work/etcd" --listen-client-urls "$store" --advertise-client-urls "$store" \
  --listen-peer-urls "$peer" --initial-advertise-peer-urls "$peer" --initial-cluster "default=$peer" 2>"$work/etcd.log" &
started=$!

token=$(openssl rand -hex 16)
echo "$token,admin,1,system:masters" >"$work/tokens.csv"
openssl genrsa -out "$work/accounts.key" 2048 2>/dev/null
kube-apiserver --etcd-servers "$store" --bind-address 127.0.0.1 --secure-port "$port" --cert-dir "$work" \
  --advertise-address 127.0.0.1 --endpoint-reconciler-type none --service-cluster-ip-range 10.0.0.0/24 \
  --token-auth-file "$work/tokens.csv" --authorization-mode RBAC --service-account-issuer inkdoku-check \
  --service-account-key-file "$work/accounts.key" --service-account-signing-key-file "$work/accounts.key" \
  2>"$work/apiserver.log" &
started="$started $!"

kube() {
  kubectl --kubeconfig /dev/null --cache-dir "$work/cache" --server "https://127.0.0.1:$port" \
    --certificate-authority "$work/apiserver.crt" --token "$token" --namespace inkdoku "$@"
}

tries=0
until kube get --raw /readyz >/dev/null 2>&1; do
  tries=$((tries + 1))
  [ $tries -lt 120 ] || { tail "$work/etcd.log" "$work/apiserver.log" >&2 && exit 1; }
  sleep 1
done

kube version
kube create namespace inkdoku
kube label namespace inkdoku pod-security.kubernetes.io/enforce=restricted pod-security.kubernetes.io/warn=restricted
kube apply --validate=strict --warnings-as-errors --kustomize docker/kubernetes

if kube create deployment careless --image inkdoku --warnings-as-errors --dry-run=server >/dev/null 2>&1; then
  echo "The server let an unhardened Deployment through, so it has checked nothing." >&2
  exit 1
fi
echo "The API server accepted the manifests."
