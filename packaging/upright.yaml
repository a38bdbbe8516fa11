# scripts/deb.sh fills in the variables, and stages the files with `make install`.
name: upright
arch: ${ARCH}
version: ${DEB_VERSION}
version_schema: none
section: games
priority: optional
maintainer: The Upright project
license: MIT
description: |
  arcade cabinet behind a picture tube
  A 1978-style invaders game and its companions, with their own art and sound,
  for a desktop, a gamepad or a cabinet.
depends:
  - libc6 (>= ${LIBC_VERSION})
  - libsdl2-2.0-0 (>= ${SDL_VERSION})
  - libsdl2-image-2.0-0 (>= ${IMAGE_VERSION})
  - libsdl2-mixer-2.0-0 (>= ${MIXER_VERSION})
  - libsdl2-ttf-2.0-0 (>= ${TTF_VERSION})
recommends: [libegl1, libgl1-mesa-dri, libgles2]
contents:
  - { src: dist/stage/usr, dst: /usr, type: tree }
