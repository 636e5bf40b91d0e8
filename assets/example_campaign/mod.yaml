# yaml-language-server: $schema=schemas/mod.json
name: The Sunken Bell
description: A bridge, a bride and a very large toad, in three short missions.
