`default_nettype none
// Shares the flash between the voices' bursts, the CPU's reads and firmware's own commands.
// A burst waits for one word of the CPU's at most, and the CPU gets a word between any two bursts.
module tsoc_flash (
    input  wire        clk,
    input  wire        rst,
    input  wire        i_vblank_start,

    // The FLASH registers. A request is held, with its operand, until the clock after o_done.
    input  wire        i_seek,
    input  wire [21:0] i_seek_word,
    input  wire        i_read,
    input  wire        i_control,
    input  wire        i_claim,
    input  wire        i_select,
    input  wire        i_exchange,
    input  wire [7:0]  i_byte,
    output wire        o_done,
    output wire [31:0] o_word,           // these two hold for a clock after o_done
    output wire [7:0]  o_byte,

    // The voices.
    output reg         o_claimed,        // begin no burst
    input  wire        i_voices_fed,     // no queue has room for a burst
    input  wire        i_burst,          // the reads within it are consecutive
    input  wire        i_voice_read,     // held until o_voice_done
    input  wire [22:0] i_voice_halfword,
    output wire        o_voice_done,
    output wire [15:0] o_voice_data,

    output wire        o_cs_n,
    output wire        o_sck,
    output wire        o_io0,
    output wire        o_io0_oe,
    input  wire [1:0]  i_io
);
    // Whose stream the chip is in the middle of.
    localparam [1:0] NOBODY = 2'd0, CPU = 2'd1, VOICE = 2'd2;

    reg [1:0]  owner;
    reg [21:0] cpu_word;
    reg        selected;
    reg [1:0]  frames_waited;

    wire busy, done;
    wire [31:0] bits;

    // Voices that are set to want more than the flash can give must not hang the CPU.
    wire may_claim = o_claimed || !i_burst && (i_voices_fed || frames_waited[1]);
    wire control   = i_control && !busy && (may_claim || !i_claim);

    wire voice_reads = i_voice_read && !o_claimed;
    wire cpu_reads   = i_read && !o_claimed && !i_burst;
    wire close = o_claimed ? !selected || owner != NOBODY
               : owner == VOICE ? !i_burst
               : owner == CPU   ? i_burst || i_seek
               :                  !o_cs_n;

    tsoc_spi spi (
        .clk(clk), .rst(rst),
        .i_close(close), .i_select(o_claimed), .i_exchange(i_exchange && o_claimed),
        .i_read((voice_reads || cpu_reads) && !close), .i_word(owner == CPU),
        .i_address(owner == CPU ? {cpu_word, 2'd0} : {i_voice_halfword, 1'd0}), .i_byte(i_byte),
        .o_busy(busy), .o_done(done), .o_bits(bits),
        .o_cs_n(o_cs_n), .o_sck(o_sck), .o_io0(o_io0), .o_io0_oe(o_io0_oe), .i_io(i_io)
    );

    assign o_voice_done = o_claimed || done && owner == VOICE;
    assign o_voice_data = {bits[7:0], bits[15:8]};
    assign o_word = {o_voice_data, bits[23:16], bits[31:24]};
    assign o_byte = {bits[15], bits[13], bits[11], bits[9], bits[7], bits[5], bits[3], bits[1]};
    assign o_done = i_seek || control || done && owner != VOICE
                    || (o_claimed ? i_read : i_exchange);

    always @(posedge clk) begin
        if (!busy) begin
            if (close) owner <= NOBODY;
            else if (voice_reads) owner <= VOICE;
            else if (cpu_reads) owner <= CPU;
        end

        if (i_seek) cpu_word <= i_seek_word;
        else if (done && owner == CPU) cpu_word <= cpu_word + 22'd1;

        if (!i_control) frames_waited <= 2'd0;
        else if (i_vblank_start) frames_waited <= frames_waited + 2'd1;
        if (control) {o_claimed, selected} <= {i_claim, i_select};

        if (rst) {owner, o_claimed} <= {NOBODY, 1'b0};
    end
endmodule
