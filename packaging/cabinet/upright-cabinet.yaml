name: upright-cabinet
arch: all
version: ${DEB_VERSION}
version_schema: none
section: games
priority: optional
maintainer: The Upright project
license: MIT
description: |
  start Upright on the console at boot
  Turns a machine with no desktop, such as Raspberry Pi OS Lite, into an arcade
  cabinet. It takes tty1 from the login prompt.
depends:
  - upright (>= ${DEB_VERSION})
  - alsa-utils # unmutes each sound card as it appears
  - dbus | dbus-broker # for Shut down
  - libegl1
  - libgbm1
  - libgl1-mesa-dri
  - libgles2
  - polkitd
  - systemd
  - udev
contents:
  - { src: packaging/cabinet/upright-cabinet.service, dst: /lib/systemd/system/upright-cabinet.service }
  - { src: packaging/cabinet/sysusers.conf, dst: /usr/lib/sysusers.d/upright-cabinet.conf }
  - { src: packaging/cabinet/operator.rules, dst: /usr/share/polkit-1/rules.d/50-upright-cabinet.rules }
  - { src: LICENSE, dst: /usr/share/doc/upright-cabinet/copyright }
deb:
  triggers:
    # So that an upgrade of the program alone restarts the service too.
    interest_noawait: [/usr/bin/upright]
scripts:
  postinstall: packaging/cabinet/postinst
  preremove: packaging/cabinet/prerm
  postremove: packaging/cabinet/postrm
