# The built-in levels, in the order they are played. Each is ID.tmx with ID.yaml beside it.
levels:
  - {id: alder_ford, kind: story}
  - {id: three_banners, kind: challenge}
