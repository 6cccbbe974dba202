# The examples' tests, beyond their golden frames.

.SECONDEXPANSION:
$(BUILD)/tests/examples/test_sprite_storm: $$(RTL_OBJECTS) \
    $$(call objects,tools/text.c $$(MODEL_SOURCES)) | examples/sprite-storm
