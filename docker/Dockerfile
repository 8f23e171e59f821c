# From the repository's root: docker build -f docker/Dockerfile -t inkdoku .
# Both images must be the same Debian release, since the binary links to its libraries.
ARG BUILD_IMAGE=golang:1.26-bookworm
ARG RUNTIME_IMAGE=debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /src
COPY scripts/setup.sh scripts/
RUN scripts/setup.sh deb
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=0.0.0
RUN make deb VERSION="$VERSION"

FROM ${RUNTIME_IMAGE}
# The package knows the libraries, and brings the licences and credits, in /usr/share/inkdoku.
# tini reaps the pdftoppm that a killed worker leaves behind.
COPY --from=build /src/dist/ /tmp/dist/
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends /tmp/dist/*.deb curl tini \
 && apt-get clean && rm -rf /var/lib/apt/lists/* /tmp/dist \
 && useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin inkdoku
COPY --from=build /src/docker/probe.sh /usr/local/bin/inkdoku-probe
USER 10001:10001
ENV INKDOKU_ADDR=:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s --start-period=20s CMD inkdoku-probe
ENTRYPOINT ["tini", "--", "inkdoku"]
CMD ["serve"]
