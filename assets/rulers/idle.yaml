name: Idle
description: Gives no command at all.
temperament: {hires: false}
