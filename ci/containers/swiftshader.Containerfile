# SwiftShader, from Debian's build of Chromium.
#   docker build -f ci/containers/swiftshader.Containerfile -t gpudiff-swiftshader ci/containers
ARG BASE=debian:12-slim
FROM ${BASE}
WORKDIR /opt/swiftshader
RUN apt-get -qq update \
 && apt-get -qq install --no-install-recommends default-jre-headless libvulkan1 vulkan-validationlayers \
 && apt-get -qq download chromium-common \
 && dpkg-deb --fsys-tarfile chromium-common_*.deb | tar -x --strip-components 4 --wildcards '*vk_swiftshader*' \
 && rm -rf chromium-common_*.deb /var/lib/apt/lists/*
ENV VK_DRIVER_FILES=/opt/swiftshader/vk_swiftshader_icd.json
WORKDIR /tmp
