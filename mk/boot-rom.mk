# The boot ROM, as Verilog for the RTL and as the words of a C array for the emulator.

BOOT_WORDS := $(BUILD)/generated/boot_rom.inc
BOOT_ROM := $(BUILD)/gen/boot_rom.vh
ALL += $(BOOT_ROM)

# Optimised as a whole, so that the header check which the tools use also fits in 1 KiB.
$(BUILD)/gen/boot.elf: firmware/boot/start.S firmware/boot/boot.c firmware/format/rom.c \
    firmware/boot/boot.ld firmware/format/rom.h firmware/hal/registers.h \
    $(wildcard firmware/hal/console/*.h)
	$(call announce,RISCV)
	$(Q)$(RISCV)gcc $(RISCV_CFLAGS) -Os -flto -malign-data=natural -nostdlib -Wl,--gc-sections \
	    -T firmware/boot/boot.ld $(filter %.S %.c,$^) -o $@

$(BOOT_ROM): $(BUILD)/gen/boot.elf
	$(call announce,GEN)
	$(Q)$(RISCV)objcopy -O binary $< $(<:.elf=.bin)
	$(Q)od -An -v -tx4 $(<:.elf=.bin) | \
	    awk '{ for (i = 1; i <= NF; i++) printf "rom[%d] = 32\047h%s;\n", n++, $$i }' > $@

$(BOOT_WORDS): $(BOOT_ROM)
	$(call announce,GEN)
	$(Q)od -An -v -tx4 $(BUILD)/gen/boot.bin | sed 's/[0-9a-f]\{8\}/0x&,/g' > $@
