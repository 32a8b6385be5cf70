# Build from the project's root: docker build -f docker/Dockerfile -t physroom .

FROM debian:bookworm-slim AS build
WORKDIR /src
COPY tools/packages.sh tools/
RUN bash -c 'source tools/packages.sh && install_packages core'
COPY CMakeLists.txt CMakePresets.json ./
COPY tools tools
COPY common common
COPY protocol protocol
COPY server server
COPY client client
RUN cmake --preset release -DPHYSROOM_VIEWER=OFF -DPHYSROOM_TESTS=OFF \
 && cmake --build --preset release \
 && strip build/release/bin/*

FROM debian:bookworm-slim
RUN apt-get update \
 && apt-get install -y --no-install-recommends libfmt9 libhwy1 libspdlog1.10 libsqlite3-0 libssl3 \
    libtomlplusplus3 libutf8proc2 \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin physroom \
 && install -d -o physroom -g physroom -m 700 /data
COPY --from=build /src/build/release/bin/ /usr/local/bin/

USER 10001:10001
ENV PHYSROOM_DATA=/data PHYSROOM_LISTEN_PORT=7400
VOLUME /data
EXPOSE 7400/tcp 7400/udp
HEALTHCHECK --interval=15s --timeout=5s --start-period=5s \
  CMD physroom-ctl status "localhost:$PHYSROOM_LISTEN_PORT" || exit 1
ENTRYPOINT ["physroom-server"]
