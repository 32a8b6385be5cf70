# Build from the project's root: docker build -f docker/Dockerfile -t physroom .

FROM debian:bookworm-slim AS build
WORKDIR /src
COPY tools/packages.sh tools/
RUN bash -c 'source tools/packages.sh && install_packages core web package'
COPY . .
RUN tools/package server

FROM debian:bookworm-slim
COPY --from=build /src/build/release/packages/*.deb /tmp/
RUN apt-get update \
 && apt-get install -y --no-install-recommends /tmp/*.deb \
 && rm -rf /var/lib/apt/lists/* /tmp/*.deb \
 && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin physroom \
 && install -d -o physroom -g physroom -m 700 /data

USER 10001:10001
# SQLite needs a temporary file to upgrade or rebuild a large database, and /data may be all that can be written.
ENV PHYSROOM_DATA=/data PHYSROOM_LISTEN_PORT=7400 SQLITE_TMPDIR=/data
VOLUME /data
EXPOSE 7400/tcp 7400/udp 7401/tcp
HEALTHCHECK --interval=15s --timeout=5s --start-period=5s \
  CMD physroom-ctl status "localhost:$PHYSROOM_LISTEN_PORT" || exit 1
ENTRYPOINT ["physroom-server"]
