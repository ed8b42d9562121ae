# Debian's Mesa: lavapipe, and with ,dri also RADV and ANV. The base image pins the version.
#   docker build -f ci/containers/mesa.Containerfile -t gpudiff-mesa ci/containers
ARG BASE=debian:12-slim
FROM ${BASE}
RUN apt-get -qq update \
 && apt-get -qq install --no-install-recommends default-jre-headless libvulkan1 mesa-vulkan-drivers vulkan-validationlayers \
 && rm -rf /var/lib/apt/lists/*
