# yaml-language-server: $schema=schemas/mod.json
name: NAME
description: ""
