// How the voices use the flash. The voices' proof asserts this, and the flash's proof assumes it:
// each defines F_BURSTS as one or the other, and f_burst, f_read, f_done and f_halfword.
reg        f_read_waiting, f_has_read;
reg [22:0] f_next_halfword;
reg [2:0]  f_bursts;  // f_burst in the last three clocks
always @(posedge clk) begin
    f_read_waiting <= f_read && !f_done && !rst;
    f_has_read     <= (f_has_read || f_read) && f_burst && !rst;
    f_bursts       <= rst ? 3'd0 : {f_bursts[1:0], f_burst};
    if (f_read) f_next_halfword <= f_halfword + f_done;
end

always @(*) begin
    if (f_on) begin
        // A read lies within a burst, is held, and follows on from the one before.
        if (f_read) `F_BURSTS (f_burst);
        if (f_read_waiting) `F_BURSTS (f_read);
        if (f_read && f_has_read) `F_BURSTS (f_halfword == f_next_halfword);

        // Bursts are at least three clocks apart.
        if (f_burst && !f_bursts[0]) `F_BURSTS (f_bursts == 0);
    end
end
