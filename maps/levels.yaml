# The built-in levels, in the order they are played. Each is ID.tmx with ID.yaml beside it.
levels:
  - {id: alder_ford, kind: story}
  - {id: salt_road, kind: story}
  - {id: gnashtooths_hold, kind: story}
  - {id: high_gate, kind: challenge}
  - {id: embermoor, kind: challenge}
  - {id: three_banners, kind: challenge}
  - {id: the_thaw, kind: challenge, secret: true}
  - {id: wintermark, kind: realm}
  - {id: border_war, kind: realm, war: true}
