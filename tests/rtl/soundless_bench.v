`default_nettype none
`include "tsys_registers.vh"
// Writes ones to every register of the mixer, runs a few lines and claims the flash. It prints how
// many requests were answered, and whether anything was heard or read from the flash.
module soundless_bench;
    parameter SOUND = 0;

    reg         clk = 1'b0, rst = 1'b1, request = 1'b0, stirred = 1'b0;
    reg  [23:2] address;
    reg  [31:0] data;
    wire        io_ready, to_mixer, mixer_ready;
    wire        ready = io_ready || mixer_ready;
    wire        underrun, flash_cs_n, claimed, fed, urgent, burst, read, done;
    wire [23:1] voice_address;
    wire [15:0] left, right, read_data;
    integer     clocks = 0, answers = 0, offset;
    wire        line_start = clocks % 800 == 0;

    tsoc_io io (
        .clk(clk), .rst(rst), .i_vblank(1'b0), .i_line_start(line_start), .i_request(request),
        .i_write(1'b1), .i_address(address), .i_data(data[23:0]), .o_ready(io_ready),
        .o_to_mixer(to_mixer), .i_refill(1'b0), .o_flash_claimed(claimed), .i_voices_fed(fed),
        .i_voices_urgent(urgent), .i_burst(burst), .i_voice_read(read),
        .i_voice_address(voice_address),
        .o_voice_done(done), .o_voice_data(read_data), .o_flash_cs_n(flash_cs_n), .i_flash_io(2'b01)
    );
    tsoc_sound #(.SOUND(SOUND)) sound (
        .clk(clk), .rst(rst), .i_line_start(line_start), .i_top_line(1'b1), .i_write(to_mixer),
        .i_address(address[9:2]), .i_data(data[23:0]), .o_ack(mixer_ready),
        .i_flash_claimed(claimed), .o_fed(fed), .o_urgent(urgent), .o_burst(burst),
        .o_read(read), .o_read_address(voice_address),
        .i_read_done(done), .i_read_data(read_data), .o_left(left), .o_right(right),
        .o_underrun(underrun)
    );

    always #1 clk = !clk;
    always @(posedge clk) begin
        clocks <= clocks + 1;
        if (!rst && {left, right, underrun, !flash_cs_n} !== 0) stirred <= 1'b1;
        if (clocks == 10_000) begin
            $display("answers %0d, claimed %b, stirred %b", answers, claimed, stirred);
            $finish;
        end
    end

    task write(input [23:2] to, input [31:0] value);
        begin
            {request, address, data} <= {1'b1, to, value};
            @(posedge clk);
            while (!ready) @(posedge clk);
            {request, answers} <= {1'b0, answers + 32'd1};
            @(posedge clk);
        end
    endtask

    initial begin
        repeat (8) @(posedge clk);
        rst <= 1'b0;
        for (offset = 0; offset < 256; offset = offset + 1) write(`MAP_AUDIO + offset, ~32'd0);
        repeat (3000) @(posedge clk);
        write(`MAP_SYSTEM + `SYS_FLASH_CONTROL, 32'd1 << `SYS_FLASH_CONTROL_CLAIM);
    end
endmodule
