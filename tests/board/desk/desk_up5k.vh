// What the desk modules of UP5K boards share. `DESK_CONSOLE names their tboard_up5k, and
// `DESK_UP5K_FLASH connects the flash's pins of their top level.
    wire cs_n, sck, io0, io2, io3;
    wire io0_oe = `DESK_CONSOLE.flash_io0.OUTPUT_ENABLE;
    assign io0 = io0_oe ? 1'bz : i_flash_io[0];
    assign o_flash = {io0_oe, io0 && io0_oe, sck, cs_n};

    assign `DESK_CONSOLE.pll.PLLOUTGLOBAL = clk;
    assign `DESK_CONSOLE.pll.LOCK = i_locked;
    assign o_lanes = 0;

    // The three ports, and the same by the numbers that are printed on a Pmod.
    wire [7:0] video_a, video_b, port;
    wire [10:1] a = {video_a[7:4], 2'b10, video_a[3:0]};
    wire [10:1] b = {video_b[7:4], 2'b10, video_b[3:0]};
    wire [10:1] c = {port[7:4], 2'b10, port[3:0]};
    wire unused = &{a, b, c, clk_x5, i_buttons, i_pad_data};

    // Which pins of the third port the FPGA drives, and which it pulls up.
    wire [7:0] driven, pulled_up;
    wire unused_settings = &{driven, pulled_up};
    genvar i;
    generate
        if (NETLIST != 0) begin : flattened
            assign {driven, pulled_up, o_soc_vga} = 0;
        end else begin : inside_view
            for (i = 0; i < 8; i = i + 1) begin : settings
                assign driven[i] = `DESK_CONSOLE.port.pins[i].pin.PIN_TYPE[5:4] != 2'b00;
                assign pulled_up[i] = `DESK_CONSOLE.port.pins[i].pin.PULLUP;
            end
            assign o_soc_vga = `DESK_SOC_VGA;
        end

        if (GAMEPAD != 0) begin : gamepad
            // Pins 8 and 2. The rest are named too, or Verilator 5.032 drives them at random.
            assign port = {2'bz, i_pad_data[1], 3'bz, i_pad_data[0], 1'bz};
            assign {o_pad_clock, o_pad_latch} = {c[1], c[7]};
            assign {o_left, o_right} = {3'd0, c[4], 3'd0, c[10]};
        end else begin : no_gamepad
            assign {o_pad_clock, o_pad_latch, o_left, o_right} = {2'b10, 8'd0};
        end
    endgenerate

    // The gamepad Pmod drives its pins 2, 3, 8 and 9.
    wire shared_harmless = io2 && io3 && (GAMEPAD == 0 || (driven & 8'b0110_0110) == 0);
