// Sends the example of an op, as edited, and shows the reply.

async function send(form) {
  const token = document.querySelector("#token")?.value;
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const { body, status } = form.elements;
  const reply = form.querySelector("pre");
  const start = performance.now();
  status.value = "…";
  try {
    const response = await fetch(`v1/${form.dataset.op}`, { method: "POST", headers, body: body.value });
    reply.textContent = JSON.stringify(await response.json(), null, 2);
    status.value = `${response.status} in ${Math.round(performance.now() - start)} ms`;
    reply.hidden = false;
  } catch (error) {
    status.value = `No reply: ${error.message}`;
    reply.hidden = true;
  }
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  send(event.target);
});
