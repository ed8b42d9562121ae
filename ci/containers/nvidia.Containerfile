# For ,nvidia. The NVIDIA Container Toolkit brings the machine's driver and its manifest; this image
# has only the libraries that the driver loads.
#   docker build -f ci/containers/nvidia.Containerfile -t gpudiff-nvidia ci/containers
ARG BASE=debian:12-slim
FROM ${BASE}
RUN apt-get -qq update \
 && apt-get -qq install --no-install-recommends default-jre-headless libvulkan1 vulkan-validationlayers libegl1 libxext6 \
 && rm -rf /var/lib/apt/lists/*
