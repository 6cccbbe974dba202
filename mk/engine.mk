# The engine. Its code is the RAM that a game does not get, so it is compiled to be small.

ENGINE_SMALL := -msave-restore -malign-data=natural -msmall-data-limit=256
$(call riscv_objects,$(wildcard firmware/engine/*.c) firmware/format/save.c): \
    RISCV_CFLAGS += $(ENGINE_SMALL)
